/** The sample's clips, as functions of time. */
@NullMarked
package dev.segue.editor.sample.motion;

import org.jspecify.annotations.NullMarked;
