/** The preview panel: the character at the playhead, with its switches and its caption. */
@NullMarked
package dev.segue.editor.preview;

import org.jspecify.annotations.NullMarked;
