/** Says in plain words why the controller did what it did. */
@NullMarked
package dev.segue.editor.why;

import org.jspecify.annotations.NullMarked;
