/** Writes the sample project: a generated mannequin, its assets and a tour. */
@NullMarked
package dev.segue.editor.sample;

import org.jspecify.annotations.NullMarked;
