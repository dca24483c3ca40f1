/** An archetype compiled for playing, and one character's instance of it. */
@NullMarked
package dev.segue.runtime.rig;

import org.jspecify.annotations.NullMarked;
