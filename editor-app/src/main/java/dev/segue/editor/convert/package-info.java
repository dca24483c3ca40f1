/** Converts FBX, BVH and Draco files to plain glTF, with Assimp in a child process. */
@NullMarked
package dev.segue.editor.convert;

import org.jspecify.annotations.NullMarked;
