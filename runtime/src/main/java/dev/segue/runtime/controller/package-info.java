/**
 * Decides which clips play, when and how heavily. It needs only their lengths, and knows nothing of
 * poses.
 */
@NullMarked
package dev.segue.runtime.controller;

import org.jspecify.annotations.NullMarked;
