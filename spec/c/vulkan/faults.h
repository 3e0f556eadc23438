/* Makes the Vulkan calls of a lent context run out of memory. */
#ifndef SPEC_VULKAN_FAULTS_H
#define SPEC_VULKAN_FAULTS_H

#include "host.h"

umbra_context *lend_fallible(void);

/* Lets `calls` calls that can fail succeed, and fails the next. If the fault `lasts`, so does every
 * later call of that function, until it is healed. */
void fault_after(int calls, bool lasts);
void fault_heal(void);

/* The function that has failed since fault_after, or NULL. */
const char *fault_struck(void);

/* A function that has never been made to fail, or NULL. */
const char *fault_spared(void);

#endif
