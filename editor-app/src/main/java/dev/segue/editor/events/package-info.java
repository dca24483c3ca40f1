/** The table of StateEnter, StateExit and StateUpdate events. */
@NullMarked
package dev.segue.editor.events;

import org.jspecify.annotations.NullMarked;
