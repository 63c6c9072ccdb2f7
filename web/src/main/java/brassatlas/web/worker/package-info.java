/** The engine's Web Worker, and the page's end of the line to it. */
@NullMarked
package brassatlas.web.worker;

import org.jspecify.annotations.NullMarked;
