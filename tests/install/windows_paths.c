/* The C interface takes paths in UTF-8, whatever the system's code page. windows_zip.sh makes the files. */
#include <sprite/sprite.h>
#include <stdio.h>
#include <string.h>

int main(void) {
  sprite_character* hero = NULL;
  sprite_look* look = NULL;
  const bool works = sprite_character_open("герои🦸/нет.toml", &hero) == SPRITE_ERROR_INPUT &&
                     strstr(sprite_last_error(), "герои🦸/нет.toml") != NULL &&
                     sprite_character_open("герои🦸\\勇者.toml", &hero) == SPRITE_OK &&
                     sprite_look_create(hero, NULL, &look) == SPRITE_OK &&
                     sprite_export_sheet(look, "листы🗂", NULL) == SPRITE_OK;
  if (!works) puts(sprite_last_error());
  sprite_look_free(look);
  sprite_character_free(hero);
  return works ? 0 : 1;
}
