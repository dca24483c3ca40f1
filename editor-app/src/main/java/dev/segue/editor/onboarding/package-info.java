/** Makes a playing archetype from an artist's model. */
@NullMarked
package dev.segue.editor.onboarding;

import org.jspecify.annotations.NullMarked;
