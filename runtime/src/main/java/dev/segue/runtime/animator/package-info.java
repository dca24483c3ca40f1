/** Runs a rig policy's procedural rules, layers and actions. */
@NullMarked
package dev.segue.runtime.animator;

import org.jspecify.annotations.NullMarked;
