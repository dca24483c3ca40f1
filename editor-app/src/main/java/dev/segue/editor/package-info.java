/** The entry point of the editor and the commands. */
@NullMarked
package dev.segue.editor;

import org.jspecify.annotations.NullMarked;
