/** Where the graph's frames, nodes, edges and labels are, and what is under a point; no JavaFX. */
@NullMarked
package dev.segue.editor.graph.diagram;

import org.jspecify.annotations.NullMarked;
