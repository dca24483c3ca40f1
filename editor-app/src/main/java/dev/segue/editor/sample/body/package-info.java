/** The sample's skeleton and meshes. */
@NullMarked
package dev.segue.editor.sample.body;

import org.jspecify.annotations.NullMarked;
