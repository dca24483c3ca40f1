/**
 * A sound profile resolved to files, and the seeded draw of each play's variation, volume and
 * pitch.
 */
@NullMarked
package dev.segue.runtime.sound;

import org.jspecify.annotations.NullMarked;
