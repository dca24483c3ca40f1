/** The theme, the actions and the controls that make all panels look and behave alike. */
@NullMarked
package dev.segue.editor.ui;

import org.jspecify.annotations.NullMarked;
