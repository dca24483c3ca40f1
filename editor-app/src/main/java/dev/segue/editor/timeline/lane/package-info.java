/** What a lane of the timeline is made of: the time axis, painting, and hit tests. */
@NullMarked
package dev.segue.editor.timeline.lane;

import org.jspecify.annotations.NullMarked;
