/** The project's files as one immutable value, with edits, undo, saving and recovery. */
@NullMarked
package dev.segue.editor.document;

import org.jspecify.annotations.NullMarked;
