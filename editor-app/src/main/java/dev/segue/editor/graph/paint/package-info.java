/** Draws a diagram, and the playhead's marks over it. */
@NullMarked
package dev.segue.editor.graph.paint;

import org.jspecify.annotations.NullMarked;
