// Photographs a drawing with a computer's camera.

import { Camera } from 'lucide-preact';
import { useEffect, useRef, useState } from 'preact/hooks';

import { messageOf } from '../state/notices.ts';
import { openFiles } from '../state/opening.ts';
import { Button } from '../ui/controls.tsx';
import { Dialog } from '../ui/dialog.tsx';

export function CameraDialog({ onClose }: { onClose: () => void }) {
  const video = useRef<HTMLVideoElement>(null);
  const [live, setLive] = useState(false);
  const [fault, setFault] = useState('');

  useEffect(() => {
    const filming = navigator.mediaDevices.getUserMedia({ video: { facingMode: 'environment', width: { ideal: 1920 } } }).then((stream) => {
      if (video.current) video.current.srcObject = stream;
      return stream.getTracks();
    }, (error: unknown) => {
      setFault(messageOf(error));
      return [];
    });
    return () => void filming.then((tracks) => tracks.forEach((track) => track.stop()));
  }, []);

  const take = async () => {
    if (!video.current) return;
    const canvas = new OffscreenCanvas(video.current.videoWidth, video.current.videoHeight);
    canvas.getContext('2d')?.drawImage(video.current, 0, 0);
    const photo = await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.95 });
    onClose();
    await openFiles([new File([photo], 'photo.jpg')]);
  };

  return (
    <Dialog title="Photograph a drawing" onClose={onClose}>
      {fault
        ? <p class="notice fault" role="alert">The camera could not be used: {fault}. Take the photo another way, and choose its file.</p>
        : <><p>Hold the paper flat, in even light, and fill the picture with it.</p><video ref={video} autoplay muted playsInline onPlaying={() => setLive(true)} /></>}
      <div class="row"><Button label="Take the photo" Icon={Camera} primary disabled={!live} onClick={take} /></div>
    </Dialog>
  );
}
