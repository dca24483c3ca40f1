/** What a game tells the controller, and what it hears back. */
@NullMarked
package dev.segue.runtime.state;

import org.jspecify.annotations.NullMarked;
