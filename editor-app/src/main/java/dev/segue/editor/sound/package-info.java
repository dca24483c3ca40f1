/** The Sound page, the marker editor and the timeline's sound lane. */
@NullMarked
package dev.segue.editor.sound;

import org.jspecify.annotations.NullMarked;
