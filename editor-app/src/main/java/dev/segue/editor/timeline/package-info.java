/** The transport bar, and the timeline with its lanes, handles and editable tag spans. */
@NullMarked
package dev.segue.editor.timeline;

import org.jspecify.annotations.NullMarked;
