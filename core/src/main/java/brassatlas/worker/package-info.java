/** How the page and the engine's worker talk: numbered messages, one request at a time, and what a cancel or a crash does. */
@NullMarked
package brassatlas.worker;

import org.jspecify.annotations.NullMarked;
