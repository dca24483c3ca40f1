/** What procedural layers and actions change, how a game applies it, and how it adds its own. */
@NullMarked
package dev.segue.runtime.procedural;

import org.jspecify.annotations.NullMarked;
