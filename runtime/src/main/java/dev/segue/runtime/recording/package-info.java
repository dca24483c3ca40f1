/**
 * Turns a running rig into trace rows, keeps or writes them, and cuts ranges that play the same.
 */
@NullMarked
package dev.segue.runtime.recording;

import org.jspecify.annotations.NullMarked;
