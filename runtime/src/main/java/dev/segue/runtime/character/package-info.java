/** A character's capsule, the root motion that drives it, and the world that it collides with. */
@NullMarked
package dev.segue.runtime.character;

import org.jspecify.annotations.NullMarked;
