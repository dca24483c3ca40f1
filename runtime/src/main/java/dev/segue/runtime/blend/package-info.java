/** Blends that look at the poses: inertial blends, gaits for keeping in step, and foot locks. */
@NullMarked
package dev.segue.runtime.blend;

import org.jspecify.annotations.NullMarked;
