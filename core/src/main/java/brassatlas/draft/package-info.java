/** A puzzle that may be half made, the edits that the workshop makes to it, and its text. */
@NullMarked
package brassatlas.draft;

import org.jspecify.annotations.NullMarked;
