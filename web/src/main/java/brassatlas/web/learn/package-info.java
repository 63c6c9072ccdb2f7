/** The screens of the course. */
@NullMarked
package brassatlas.web.learn;

import org.jspecify.annotations.NullMarked;
