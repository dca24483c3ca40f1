/** What the analysis found, as text, JSON and a web page. It needs no window. */
@NullMarked
package dev.segue.editor.report;

import org.jspecify.annotations.NullMarked;
