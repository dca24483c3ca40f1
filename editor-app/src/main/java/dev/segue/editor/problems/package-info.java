/** The list of errors and warnings, and the way from each to its cause. */
@NullMarked
package dev.segue.editor.problems;

import org.jspecify.annotations.NullMarked;
