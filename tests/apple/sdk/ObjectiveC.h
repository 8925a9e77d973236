// With the other files here, as much of an SDK as Swift needs to type-check wrappers for Objective-C.
typedef _Bool BOOL;
typedef long NSInteger;
typedef unsigned long NSUInteger;

@protocol NSObject
@end

__attribute__((objc_root_class))
@interface NSObject<NSObject>
- (instancetype _Nonnull)init;
@end
