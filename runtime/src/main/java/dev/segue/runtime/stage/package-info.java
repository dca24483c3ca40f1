/** The scenery that traces play in: a floor, boxes and ramps. */
@NullMarked
package dev.segue.runtime.stage;

import org.jspecify.annotations.NullMarked;
