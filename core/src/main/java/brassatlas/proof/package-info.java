/** What reasoning finds: steps, arguments, hints and verdicts, and a checker that shares no code with the solver. */
@NullMarked
package brassatlas.proof;

import org.jspecify.annotations.NullMarked;
