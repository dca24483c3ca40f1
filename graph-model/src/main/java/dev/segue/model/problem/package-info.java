/** What is wrong with a file, where, and what to do about it. */
@NullMarked
package dev.segue.model.problem;

import org.jspecify.annotations.NullMarked;
