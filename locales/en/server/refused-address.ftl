### Choosing the address in an invitation.

refused-address-not-yours = Only the host can change the address, at the computer that runs Game Night.
refused-address-unknown = That is not one of this computer’s addresses.
