#import <Foundation/Foundation.h>

__attribute__((swift_attr("@MainActor")))
@interface UIView : NSObject
- (void)layoutSubviews;
@end
