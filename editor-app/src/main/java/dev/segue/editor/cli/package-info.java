/** The commands. Nothing here loads JavaFX. */
@NullMarked
package dev.segue.editor.cli;

import org.jspecify.annotations.NullMarked;
