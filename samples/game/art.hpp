#pragma once

#include <sprite/character.hpp>
#include <sprite/decor.hpp>

// All that is drawn but the characters. What stands on the ground has its origin there.

namespace game::art {

sprite::Picture sky(sprite::Point size);
sprite::Picture depths(sprite::Point size);
sprite::Decor sun();
sprite::Decor cloud();
sprite::Decor mountains();
sprite::Decor hills();
sprite::Decor water();

/// The origin of these two is at the top left.
sprite::Decor earth(sprite::Point size);
sprite::Decor plank(double width);

sprite::Decor mushroom();
sprite::Decor tree();
sprite::Decor bush();
sprite::Decor flowers();
sprite::Decor bakery();
sprite::Decor fish();

sprite::Decor plate(const sprite::Rect& rect, const char* color);
/// A character's face in a round frame.
sprite::Decor portrait(const sprite::Look& look);

}  // namespace game::art
