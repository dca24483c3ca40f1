/** The state that panels share: what is open, what is selected, and where the playhead is. */
@NullMarked
package dev.segue.editor.workbench;

import org.jspecify.annotations.NullMarked;
