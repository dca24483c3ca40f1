/**
 * Coverage, response times, foot slide and pop in the editor, and suggestions for better timing.
 */
@NullMarked
package dev.segue.editor.analysis;

import org.jspecify.annotations.NullMarked;
