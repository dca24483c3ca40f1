/** A small jMonkeyEngine game whose character is driven by Segue. */
@NullMarked
package dev.segue.example;

import org.jspecify.annotations.NullMarked;
