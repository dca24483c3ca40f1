/**
 * The node graph: a frame for each dimension, a node for each tag and an edge for each override.
 */
@NullMarked
package dev.segue.editor.graph;

import org.jspecify.annotations.NullMarked;
