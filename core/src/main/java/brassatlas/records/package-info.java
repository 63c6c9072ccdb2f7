/** The rules of attempts, first times and claims, and what activity adds up to. Nothing here touches storage. */
@NullMarked
package brassatlas.records;

import org.jspecify.annotations.NullMarked;
