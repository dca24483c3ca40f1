/** Decoding, mixing and playing sound files. It knows no window. */
@NullMarked
package dev.segue.editor.audio;

import org.jspecify.annotations.NullMarked;
