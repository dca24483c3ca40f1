/** The window: its layout, menus and files, and the one list of the panels that fill it. */
@NullMarked
package dev.segue.editor.shell;

import org.jspecify.annotations.NullMarked;
