/**
 * Benchmarks, each a ratio of two times from one run. {@code scripts/bench} builds and runs them.
 */
@NullMarked
package dev.segue.bench;

import org.jspecify.annotations.NullMarked;
