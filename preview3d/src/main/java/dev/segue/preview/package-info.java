/**
 * The 3D viewport: posed characters on a floor, a camera to look at them, and lines drawn on top.
 */
@NullMarked
package dev.segue.preview;

import org.jspecify.annotations.NullMarked;
