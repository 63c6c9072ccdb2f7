/** What screens ask of the engine, what it replies, and how both travel to the worker and back. */
@NullMarked
package brassatlas.engine;

import org.jspecify.annotations.NullMarked;
