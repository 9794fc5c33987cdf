function love.conf(settings)
  settings.modules.audio, settings.modules.sound, settings.modules.joystick = false, false, false
end

-- By default an error waits on screen for a key.
function love.errorhandler(message)
  io.stderr:write(debug.traceback(tostring(message)), "\n")
  os.exit(1)
end
