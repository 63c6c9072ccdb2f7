/** The worker's side of the engine: it reads a request, does the work and writes the reply. */
@NullMarked
package brassatlas.service;

import org.jspecify.annotations.NullMarked;
